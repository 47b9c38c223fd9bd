"""The sounds and the music."""
