"""The pictures: the tileset of each theme, the icons and the artists' template."""
