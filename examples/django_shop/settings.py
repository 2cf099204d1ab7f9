import os
import secrets

SECRET_KEY = secrets.token_hex()  # This shop signs nothing.
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "examples.django_shop.views"
INSTALLED_APPS = ["semel.integrations.django", "examples.django_shop"]
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": os.environ.get("PGDATABASE", "shop"),
    }
}
SEMEL = {"SERVE": ["examples.django_shop.workflows"]}
