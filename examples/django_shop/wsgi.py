from django.core.wsgi import get_wsgi_application

from semel.integrations.django import get_client

application = get_wsgi_application()
get_client().workers()  # Fail at start-up if the database is wrong. Forked servers reconnect.
