"""The page's own words, by the keys that its markup and script use."""

from __future__ import annotations

from reference.text import _

LEVELS = {"easy": _("easy"), "medium": _("medium"), "hard": _("hard")}
LABELS = {
    "all_exercises": _("All exercises"),
    "heading": _("Clustering, worked by hand"),
    "welcome": _("Choose an exercise, and check each step as you go. Your answers stay in this browser."),
    "finished": _("Finished"),
    "started": _("Started"),
    "skip": _("Skip to the answers"),
    "question": _("The question"),
    "answers": _("Your answers"),
    "result": _("The result"),
    "figure": _("Figure"),
    "data": _("Data"),
    "hide": _("Hide"),
    "check": _("Check"),
    "check_all": _("Check all"),
    "hint": _("Hint"),
    "working": _("Show the working"),
    "solution": _("Show the whole solution"),
    "yes": _("Yes"),
    "no": _("No"),
    "pick_set": _("Click the points that belong."),
    "pick_clusters": _("Choose a cluster, then click its points."),
    "pick_merge": _("Click a point of each of the two clusters."),
    "pick_in_figure": _("The figure takes clicks too."),
    "cluster": _("Cluster"),
    "new_cluster": _("New cluster"),
    "points": _("Points to pick"),
    "new_numbers": _("New numbers"),
    "first_numbers": _("Original numbers"),
    "variant": _("These are new numbers. Share this page's address to share them."),
    "download": _("Download answers"),
    "download_exercise": _("Download exercise file"),
    "needs_file": _(
        "A sheet for new numbers is marked against their exercise file, so keep the two together."
    ),
    "restart": _("Start again"),
    "restart_sure": _("Clear all your answers to this exercise?"),
    "well_done": _("Every step is right."),
    "next": _("Next exercise"),
    "offline": _("The server does not answer. Your answers are kept; try again once it is running."),
    "unsaved": _("This browser is not saving your answers. Download them before you leave."),
}
