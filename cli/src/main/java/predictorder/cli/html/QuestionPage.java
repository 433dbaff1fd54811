package predictorder.cli.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Exercise;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.cli.text.TextReport;
import predictorder.grammar.syntax.SourceFile;

/** The page on which a learner puts the lines of each program in order, and only then sees the steps. */
final class QuestionPage {
    private QuestionPage() {}

    static void write(Writer out, Wording wording, List<Exercise> exercises, List<String> clicks) throws IOException {
        PageTemplate.write(out, wording, json -> {
            json.writeStringField(
                    "premise", clicks.isEmpty() ? "" : wording.text("html.clicks", String.join(" → ", clicks)));
            json.writeArrayFieldStart("questions");
            for (int i = 0; i < exercises.size(); i++) {
                Prediction prediction = exercises.get(i).prediction();
                json.writeStartObject();
                json.writeStringField(
                        "title",
                        wording.text(
                                "html.question",
                                i + 1,
                                exercises.size(),
                                prediction.runtime().title(),
                                TextReport.entryKind(prediction)));
                writeFiles(json, exercises.get(i));
                // Encoded, so that a glance at the page's source does not show the answer.
                byte[] report = StepperPage.report(wording, prediction, 0).getBytes(UTF_8);
                json.writeStringField("sealed", Base64.getEncoder().encodeToString(report));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    /** A lone file goes without its name, which may tell what the question is about. */
    private static void writeFiles(JsonGenerator json, Exercise exercise) throws IOException {
        json.writeArrayFieldStart("files");
        for (SourceFile file : exercise.prediction().sources()) {
            String text = exercise.listings().get(file.name());
            if (text != null) {
                json.writeStartObject();
                if (exercise.listings().size() > 1) {
                    json.writeStringField(
                            "name", Objects.requireNonNullElse(file.shortName(), new File(file.name()).getName()));
                }
                json.writeStringField("text", text);
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }
}
