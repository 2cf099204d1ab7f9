from django.apps import AppConfig


class SemelConfig(AppConfig):
    name = "semel.integrations.django"
    label = "semel"
