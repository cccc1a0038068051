"""Exact solvers that record every step. Nothing here reads, prints or imports `checker`."""
