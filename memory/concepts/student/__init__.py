"""`learnmem student`: the concepts, at a terminal. Against a server, it loads none of Django."""
