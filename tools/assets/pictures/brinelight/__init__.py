"""Brinelight: a little submarine gathers pearls in a reef. Its cast, walls and title are its own."""
