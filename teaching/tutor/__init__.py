"""The tutor, which helps and withholds the answer."""
