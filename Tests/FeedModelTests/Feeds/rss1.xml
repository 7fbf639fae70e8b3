<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE rdf:RDF [
  <!ENTITY site "https://example.org">
  <!ENTITY tides "&site;/tides">
]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"
         xmlns:dc="http://purl.org/dc/elements/1.1/">
  <channel rdf:about="&tides;/feed">
    <title>Sample tide tables</title>
    <link>&tides;/</link>
    <dc:creator>Sample Harbour Desk</dc:creator>
    <items><rdf:Seq><rdf:li rdf:resource="&tides;/1"/><rdf:li rdf:resource="&tides;/2"/></rdf:Seq></items>
  </channel>
  <item rdf:about="&tides;/1">
    <title>High water</title>
    <link>&tides;/1?from=feed</link>
    <dc:date>2024-03-05T12:00:00Z</dc:date>
    <description>The slipway is under water until the afternoon.</description>
  </item>
  <item rdf:about="&tides;/2">
    <title>Low water</title>
  </item>
</rdf:RDF>
