"""The site: its page, its lab, its content and the bundler that builds them."""
