package predictorder.cli.sarif;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.cli.arguments.FullCommandLine;
import predictorder.cli.command.Input;
import predictorder.cli.command.Overview;
import predictorder.cli.terminal.CommandOutput;
import predictorder.grammar.syntax.SourceFile;

/**
 * One run in https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html. Findings are its results. Why an answer
 * is partial or missing is a notification, so that it raises no alert.
 */
public final class SarifLog implements Overview<List<Diagnostic>> {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final JsonGenerator json;
    private final Wording wording;
    private final ArtifactUris uris;
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final List<Diagnostic> notifications = new ArrayList<>();

    /** A finding in a file that several programs import is one result. */
    private final Set<Diagnostic> reported = new HashSet<>();

    private record Rule(int index, Diagnostic.Severity severity) {}

    /** Results come first, so that each is written as soon as it is known. */
    public SarifLog(CommandOutput output, List<Input> operands) throws IOException {
        wording = output.wording();
        uris = new ArtifactUris(operands);
        json = new JsonFactory()
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .createGenerator(output.out());
        json.writeStartObject();
        json.writeStringField("$schema", SCHEMA);
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
    }

    /** Code scanning needs a place in the checkout, so what has none is placed at the start of the program. */
    @Override
    public List<Diagnostic> summarize(Prediction prediction) {
        return placed(prediction.diagnostics(), prediction.file(), prediction.sources());
    }

    public static List<Diagnostic> placed(List<Diagnostic> diagnostics, String program, List<SourceFile> sources) {
        List<Diagnostic> placed = new ArrayList<>();
        for (Diagnostic found : diagnostics) {
            Place at = isUsers(found.at(), sources) ? found.at() : new Place(program, 1, 1, 1, 1);
            List<Place> related = found.related().stream()
                    .filter(place -> isUsers(place, sources))
                    .toList();
            placed.add(new Diagnostic(found.code(), found.severity(), found.message(), at, related));
        }
        return placed;
    }

    private static boolean isUsers(@Nullable Place at, List<SourceFile> sources) {
        return at != null
                && sources.stream()
                        .anyMatch(file -> !file.isInPackage() && file.name().equals(at.file()));
    }

    @Override
    public void add(List<Diagnostic> diagnostics) throws IOException {
        for (Diagnostic diagnostic : diagnostics) {
            if (!reported.add(diagnostic.identity())) {
                continue;
            }
            if (diagnostic.isFinding()) {
                result(diagnostic);
            } else {
                notifications.add(diagnostic);
            }
        }
    }

    private void result(Diagnostic finding) throws IOException {
        rules.putIfAbsent(finding.code(), new Rule(rules.size(), finding.severity()));
        json.writeStartObject();
        json.writeStringField("ruleId", finding.code());
        json.writeNumberField(
                "ruleIndex", Objects.requireNonNull(rules.get(finding.code())).index());
        levelMessageAndPlace(finding);
        if (!finding.related().isEmpty()) {
            json.writeArrayFieldStart("relatedLocations");
            for (int i = 0; i < finding.related().size(); i++) {
                json.writeStartObject();
                json.writeNumberField("id", i + 1);
                physicalLocation(finding.related().get(i));
                text("message", wording.text("sarif.related"));
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private void levelMessageAndPlace(Diagnostic diagnostic) throws IOException {
        json.writeStringField("level", levelOf(diagnostic.severity()));
        text("message", messageOf(diagnostic));
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        physicalLocation(Objects.requireNonNull(diagnostic.at()));
        json.writeEndObject();
        json.writeEndArray();
    }

    /** Braces would be placeholders and brackets links. GitHub shows a related place only if the message links to it. */
    private String messageOf(Diagnostic diagnostic) {
        String text = diagnostic.message().replace("{", "{{").replace("}", "}}");
        StringBuilder message =
                new StringBuilder(text.contains("](") ? text.replace("[", "\\[").replace("]", "\\]") : text);
        for (int i = 0; i < diagnostic.related().size(); i++) {
            message.append(" ([" + wording.text(diagnostic.related().get(i).title()) + "](" + (i + 1) + "))");
        }
        return message.toString();
    }

    private void physicalLocation(Place at) throws IOException {
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", uris.of(at.file()));
        json.writeStringField("uriBaseId", "%SRCROOT%");
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", at.line());
        json.writeNumberField("startColumn", at.column());
        json.writeNumberField("endLine", at.endLine());
        json.writeNumberField("endColumn", at.endColumn());
        json.writeEndObject();
        json.writeEndObject();
    }

    @Override
    public void finish() throws IOException {
        json.writeEndArray();
        tool();
        invocations();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    private void tool() throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "predict-order");
        json.writeStringField("version", FullCommandLine.version());
        json.writeArrayFieldStart("rules");
        for (Map.Entry<String, Rule> rule : rules.entrySet()) {
            rule(rule.getKey(), rule.getValue().severity());
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private void rule(String code, Diagnostic.Severity severity) throws IOException {
        String key = "sarif.rule-" + code;
        String description = wording.has(key) ? wording.text(key) : code;
        json.writeStartObject();
        json.writeStringField("id", code);
        text("shortDescription", description);
        text("fullDescription", description);
        text("help", code.equals("syntax-error") ? description : wording.text("sarif.help", description, code));
        json.writeObjectFieldStart("defaultConfiguration");
        json.writeStringField("level", levelOf(severity));
        json.writeEndObject();
        json.writeEndObject();
    }

    private void invocations() throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField(
                "executionSuccessful",
                notifications.stream().noneMatch(note -> note.severity() == Diagnostic.Severity.ERROR));
        json.writeArrayFieldStart("toolExecutionNotifications");
        for (Diagnostic notification : notifications) {
            json.writeStartObject();
            json.writeObjectFieldStart("descriptor");
            json.writeStringField("id", notification.code());
            json.writeEndObject();
            levelMessageAndPlace(notification);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void text(String field, String text) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeStringField("text", text);
        json.writeEndObject();
    }

    private static String levelOf(Diagnostic.Severity severity) {
        return switch (severity) {
            case ERROR -> "error";
            case WARNING -> "warning";
            case INFO -> "note";
        };
    }
}
