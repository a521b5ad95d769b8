"""Published datasets: readers, releases and look-ups."""
