"""The site: settings, addresses, the server, the command line and the demo."""
