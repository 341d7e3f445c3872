"""What serves the REST API: typed view functions, run by Django REST framework."""
