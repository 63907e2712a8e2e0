{# The Atom feed. Each entry comes out as one line. -#}
<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ language }}">
<id>{{ id }}</id>
<title>{{ title }}</title>{% if subtitle %}<subtitle>{{ subtitle }}</subtitle>{% endif %}
<updated>{{ updated }}</updated>
<author><name>{{ title }}</name></author>
<link href="{{ home }}"/>
<link rel="self" href="{{ id }}{{ file }}"/>
{% for entry in entries -%}
<entry{% if entry.language %} xml:lang="{{ entry.language }}"{% endif %}>
  {#- #}<id>{{ entry.url }}</id><title>{{ entry.title }}</title><link href="{{ entry.url }}"/>
  {#- #}<published>{{ entry.time }}</published><updated>{{ entry.updated }}</updated>
  {%- if entry.author %}<author><name>{{ entry.author }}</name></author>{% endif %}
  {%- for tag in entry.tags %}<category term="{{ tag }}"/>{% endfor %}
  {%- if entry.summary %}<summary>{{ entry.summary }}</summary>{% endif -%}
</entry>
{% endfor -%}
</feed>
