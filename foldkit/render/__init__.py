"""Text, PDF, SVG and the web page. It draws what it is given."""
