// Accepted and empty: there is one rendering layer.
