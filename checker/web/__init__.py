"""Practice in a browser. Only `app` and `server` need the `web` extra; `api.call` is plain Python."""
