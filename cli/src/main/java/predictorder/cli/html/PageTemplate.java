package predictorder.cli.html;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.report.Wording;

/** One self-contained page: its data, its words, and the scripts that show them. */
final class PageTemplate {
    /** In the order in which they need each other. */
    private static final List<String> SCRIPTS =
            List.of("elements", "output", "source", "console", "queues", "player", "question", "page");

    /** Writes fields of the page's data. */
    interface Content {
        void write(JsonGenerator json) throws IOException;
    }

    private PageTemplate() {}

    static void write(Writer out, Wording wording, Content content) throws IOException {
        Writer data = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(data)) {
            json.writeStartObject();
            content.write(json);
            writeWords(json, wording);
            json.writeEndObject();
        }
        StringJoiner scripts = new StringJoiner("\n");
        SCRIPTS.forEach(name -> scripts.add(resource(name + ".js")));
        // Without a "<", nothing in the data can end its script element or open a comment.
        String inert = data.toString().replace("<", "\\u003c");
        out.write(resource("page.html")
                .replace("/* page.css */", resource("page.css"))
                .replace("/* page.js */", scripts.toString())
                .replace("\"report.json\"", inert));
    }

    private static void writeWords(JsonGenerator json, Wording wording) throws IOException {
        json.writeObjectFieldStart("words");
        for (String key : List.of("run.line", "run.line-of-file", "run.line-via")) {
            json.writeStringField(key, wording.text(key, "{0}", "{1}"));
        }
        for (String topic : List.of("html", "queue", "text")) {
            for (String key : wording.keys(topic)) {
                json.writeStringField(key, wording.text(key, "{0}", "{1}", "{2}", "{3}"));
            }
        }
        json.writeEndObject();
    }

    private static String resource(String name) {
        return Resources.text("/stepper/" + name);
    }
}
