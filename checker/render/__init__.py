"""Small renderers for the one model of a question and its working."""
