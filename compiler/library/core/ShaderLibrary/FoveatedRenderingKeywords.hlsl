// Accepted and empty: there is no foveated rendering.
