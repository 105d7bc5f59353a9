"""The web server: uvicorn, what stands between it and Django, and starting up."""
