"""What the page may ask, a module for each screen. These routes are not a public API."""
