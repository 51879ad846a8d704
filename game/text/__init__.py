"""Translation, each language's number and date forms, and making outside text safe to show."""
