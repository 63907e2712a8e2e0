{# A sitemap of pages, or an index of such sitemaps. -#}
<?xml version="1.0" encoding="UTF-8"?>
<{{ root }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for url in urls -%}
<{{ entry }}><loc>{{ url[0] }}</loc>{% if url[1] %}<lastmod>{{ url[1] }}</lastmod>{% endif %}</{{ entry }}>
{% endfor -%}
</{{ root }}>
