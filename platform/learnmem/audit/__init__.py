"""Who corrected, forgot, exported or shared, and when. Never what it said."""
