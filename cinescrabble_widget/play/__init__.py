"""Work in progress: a match or a workshop's bench, with all that the class has said about its cards."""
