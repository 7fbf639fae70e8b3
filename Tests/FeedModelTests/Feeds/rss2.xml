<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/"
     xmlns:m="http://search.yahoo.com/mrss/">
  <channel>
    <title>Sample workshop notes</title>
    <link>https://example.org/notes/</link>
    <image><title>Not the title</title><url>https://example.org/logo.png</url></image>
    <item>
      <title>Glue &amp; clamps at the café</title>
      <link>https://example.org/notes/glue/</link>
      <guid isPermaLink="false">note-1</guid>
      <pubDate>Tue, 05 Mar 2024 13:00:00 +0100</pubDate>
      <dc:creator>Sample Bench Desk</dc:creator>
      <description>Only the summary</description>
      <content:encoded><![CDATA[<p>Use <b>hide glue</b> and <em>wait</em>. See <a href="../clamps/">the clamps</a>.</p>
        <img src="joint.jpg" width="600" height="400" alt="A joint"><img src="/count.gif" width="1" height="1">]]></content:encoded>
      <enclosure url="https://example.org/notes/glue/joint.jpg" type="image/jpeg" length="1"/>
      <m:content url="https://example.org/pot.png" medium="image"/>
      <m:thumbnail url="https://example.org/small.png"/>
    </item>
    <item>
      <title>A note with only a link</title>
      <link>https://example.org/notes/saw/</link>
      <author>desk@example.org (Sample Saw Desk)</author>
      <description>Teeth &lt;i&gt;forward&lt;/i&gt;, 3 &amp;lt; 4.</description>
    </item>
    <item>
      <description>A note with neither an ID nor a link.</description>
      <enclosure url="https://example.org/episode.mp3" type="audio/mpeg" length="1"/>
    </item>
  </channel>
</rss>
