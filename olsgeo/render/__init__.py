"""The renderers of a scene. They know no statistics."""
