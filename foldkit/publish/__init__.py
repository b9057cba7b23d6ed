"""What is made for readers. Each product is a folder, and none imports another; they share `pages`."""
