"""A FastAPI app whose steps share one HTTP pool: `uvicorn examples.newsletter.app:app`."""
