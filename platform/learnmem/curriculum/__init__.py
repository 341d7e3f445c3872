"""Curriculum standards: importing frameworks, and looking standards up."""
