from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    """Gives every form, allauth's too, the site's look."""

    form_template_name = "components/form.html"
    field_template_name = "components/field.html"
