"""The core solvers, held to SciPy and scikit-learn with nothing of the marker in between."""

from itertools import combinations

import numpy as np
import pytest
from scipy.cluster.hierarchy import cophenet, fcluster, linkage, to_tree
from scipy.spatial.distance import cdist, pdist, squareform
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics.pairwise import cosine_similarity, linear_kernel

SEEDS = range(5)
METRICS = {
    "euclidean": {"metric": "euclidean"},
    "squared-euclidean": {"metric": "sqeuclidean"},
    "manhattan": {"metric": "cityblock"},
    "chebyshev": {"metric": "chebyshev"},
    "cosine-distance": {"metric": "cosine"},
    "minkowski-1": {"metric": "minkowski", "p": 1},
    "minkowski-3": {"metric": "minkowski", "p": 3},
    "minkowski-2.5": {"metric": "minkowski", "p": 2.5},
    "minkowski-4/3": {"metric": "minkowski", "p": 4 / 3},
}
ON_ANY_MATRIX = ["single", "complete", "average", "weighted"]


def array(points):
    return np.array(list(points.values()))


def of_pairs(values, quantity, names):
    return [values[f"{quantity}({a},{b})"] for a, b in combinations(names, 2)]


def partition(names, labels):
    return sorted([name for name, own in zip(names, labels, strict=True) if own == c] for c in set(labels))


def assert_same_tree(values, names, tree, scale=lambda height: height):
    nodes = to_tree(tree, rd=True)[1][len(names) :]
    for number, node in enumerate(nodes, 1):
        assert set(values[f"merge{number}.cluster"]) == {f"p{leaf}" for leaf in node.pre_order()}
        assert values[f"merge{number}.height"] == pytest.approx(scale(node.dist))
    assert of_pairs(values, "cophenetic", names) == pytest.approx(scale(cophenet(tree)))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_measure(key, scatter, seed):
    points = scatter(seed, 5, 2 + seed)
    values, data = key("distance", points=points, measures=[*METRICS, "cosine", "dot"]), array(points)
    for measure, metric in METRICS.items():
        assert of_pairs(values, measure, points) == pytest.approx(pdist(data, **metric))
    above = np.triu_indices(len(points), 1)
    assert of_pairs(values, "cosine", points) == pytest.approx(cosine_similarity(data)[above])
    assert of_pairs(values, "dot", points) == pytest.approx(linear_kernel(data)[above])


def test_hamming_is_a_count(key):
    data = np.random.default_rng(0).integers(3, size=(6, 7))
    points = {f"p{i}": row for i, row in enumerate(data.tolist())}
    values = key("distance", points=points, measures=["hamming"])
    assert of_pairs(values, "hamming", points) == pytest.approx(7 * pdist(data, "hamming"))


@pytest.mark.parametrize("measure", METRICS)
def test_distances_between_clusters(key, scatter, measure):
    points = scatter(measure, 7, 3)
    clusters = {"L": list(points)[:3], "R": list(points)[3:]}
    values = key("cluster-distance", points=points, clusters=clusters, measure=measure)
    left, right = np.split(array(points), [3])
    across = cdist(left, right, **METRICS[measure])
    centres = cdist([left.mean(axis=0)], [right.mean(axis=0)], **METRICS[measure])
    found = [values[f"{quantity}(L,R)"] for quantity in ("Dmin", "Dmax", "Davg", "Dmean")]
    assert found == pytest.approx([across.min(), across.max(), across.mean(), centres.item()])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("method", [*ON_ANY_MATRIX, "centroid", "ward"])
def test_linkage_on_points(key, scatter, method, seed):
    points = scatter(seed, 4 + 2 * seed, 2 + seed % 2)
    assert_same_tree(key("linkage", points=points, method=method), points, linkage(array(points), method))


@pytest.mark.parametrize("seed", SEEDS)
def test_ward_on_the_sse_scale(key, scatter, seed):
    points = scatter(seed, 9, 2)
    values = key("linkage", points=points, method="ward-sse")
    assert_same_tree(values, points, linkage(array(points), "ward"), lambda height: height**2 / 2)


@pytest.mark.parametrize("method", ON_ANY_MATRIX)
@pytest.mark.parametrize("measure", METRICS)
def test_linkage_under_each_measure(key, scatter, measure, method):
    points = scatter(measure + method, 7, 3)
    values = key("linkage", points=points, method=method, measure=measure)
    assert_same_tree(values, points, linkage(pdist(array(points), **METRICS[measure]), method))


@pytest.mark.parametrize("method", ON_ANY_MATRIX)
def test_linkage_on_matrices_that_are_not_metric(key, method):
    entries = np.random.default_rng(1).choice(np.arange(1, 10_000), 28, replace=False)
    rows = {f"p{i}": row for i, row in enumerate(squareform(entries).tolist())}
    assert_same_tree(key("linkage", distances=rows, method=method), rows, linkage(entries, method))
    values = key("linkage", similarities=rows, method=method)
    assert_same_tree(values, rows, linkage(10_000 - entries, method), lambda height: 10_000 - height)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("method", ["single", "complete", "average", "ward"])
def test_cuts(key, scatter, method, seed):
    points, count, height = scatter(seed, 9, 2), 1 + 2 * seed, 2 + 2 * seed
    labels = AgglomerativeClustering(count, linkage=method).fit_predict(array(points))
    assert sorted(key("linkage", points=points, method=method, cut=count)["clusters"]) == partition(
        points, labels
    )
    labels = fcluster(linkage(array(points), method), height, "distance")
    values = key("linkage", points=points, method=method, cut_height=height)
    assert sorted(values["clusters"]) == partition(points, labels)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("method", ["centroid", "ward", "average"])
def test_each_new_row_agrees_with_the_definition(key, scatter, method, seed):
    points = scatter(seed, 7, 2)
    values, clusters = key("linkage", points=points, method=method), [[name] for name in points]

    def between(one, other):
        a, b = (np.array([points[name] for name in group]) for group in (one, other))
        gap = np.linalg.norm(a.mean(axis=0) - b.mean(axis=0))
        ward = gap * np.sqrt(2 * len(a) * len(b) / (len(a) + len(b)))
        return {"centroid": gap, "ward": ward, "average": cdist(a, b).mean()}[method]

    for number in range(1, 6):
        new = values[f"merge{number}.cluster"]
        others = [cluster for cluster in clusters if cluster[0] not in new]
        assert values[f"merge{number}.distances"] == pytest.approx([between(new, other) for other in others])
        clusters = sorted([*others, new])


@pytest.mark.parametrize("seed", range(12))
def test_kmeans_round_by_round(key, scatter, seed):
    points, k = scatter(seed, 10 + 2 * seed, 1 + seed % 3), 2 + seed % 3
    values, data = key("kmeans", points=points, start=list(points)[:k]), array(points)
    final = KMeans(k, init=data[:k], n_init=1, tol=0).fit(data)
    for number in range(1, final.n_iter_ + 1):
        centres = KMeans(k, init=data[:k], n_init=1, tol=0, max_iter=number).fit(data).cluster_centers_
        assert np.allclose(values[f"round{number}.centres"], centres)
    assert f"round{final.n_iter_ + 1}.sse" not in values
    assert sorted(values[f"round{final.n_iter_}.clusters"]) == partition(points, final.labels_)
    assert values[f"round{final.n_iter_}.sse"] == pytest.approx(final.inertia_)


@pytest.mark.parametrize("seed", SEEDS)
def test_kmeans_from_a_partition(key, scatter, seed):
    points = scatter(seed, 12, 2)
    names, data = list(points), array(points)
    values = key("kmeans", points=points, partition=[names[:5], names[5:]], rounds=20)
    halves = [KMeans(1, n_init=1).fit(half) for half in np.split(data, [5])]
    assert values["start.sse"] == pytest.approx(sum(half.inertia_ for half in halves))
    final = KMeans(2, init=np.vstack([half.cluster_centers_ for half in halves]), n_init=1, tol=0).fit(data)
    assert np.allclose(values["round20.centres"], final.cluster_centers_)
    assert values["converged"]
