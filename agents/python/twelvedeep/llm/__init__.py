"""A language model plays through any endpoint with Chat Completions: `python -m twelvedeep.llm`."""
