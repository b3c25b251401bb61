"""Runs long work beside the site, so that it holds up no class and outlasts a closed tab."""
