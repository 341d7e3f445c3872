"""How hard each goal and question is, learned from the other learners of a workspace."""
