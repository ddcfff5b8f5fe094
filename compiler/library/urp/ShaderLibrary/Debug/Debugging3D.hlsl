// Accepted and empty: there are no debug views.
