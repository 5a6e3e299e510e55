"""Turning each recorded step into a picture and a sentence."""
