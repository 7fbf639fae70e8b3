<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://example.org/garden/">
  <title>Sample garden diary</title>
  <link rel="next" href="older.xml"/>
  <author><name>Sample Garden Desk</name><email>desk@example.org</email></author>
  <entry xml:base="beans/">
    <id>urn:sample:beans</id>
    <title type="html">Beans &lt;em&gt;at last&lt;/em&gt;</title>
    <link rel="replies" href="comments"/>
    <link href="first"/>
    <link rel="enclosure" type="image/png" href="pod.png"/>
    <updated>2024-04-01T00:00:00Z</updated>
    <published>2024-03-05T12:00:00Z</published>
    <content type="xhtml">
      <div xmlns="http://www.w3.org/1999/xhtml"><p>Up the <a href="poles">poles</a>,<br/>past &lt;b&gt; mark.</p></div>
    </content>
  </entry>
  <entry>
    <source><id>urn:sample:elsewhere</id><title>Not the title</title></source>
    <id>urn:sample:frost</id>
    <title>The &lt;frost&gt; warning</title>
    <author><name>Sample Weather Desk</name></author>
    <author><name>Sample Night Desk</name></author>
    <content type="video/mp4" src="frost.mp4"/>
    <summary>Cover the seedlings if it is &lt; 2 °C tonight.</summary>
  </entry>
</feed>
