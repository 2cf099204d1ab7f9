"""How long operators wait for pages and lists when very many runs are stored."""
