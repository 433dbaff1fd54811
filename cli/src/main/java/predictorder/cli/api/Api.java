package predictorder.cli.api;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;
import predictorder.cli.PredictCommand;
import predictorder.cli.arguments.Command;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.check.CheckCommand;
import predictorder.cli.command.Invocation;
import predictorder.cli.json.JsonText;
import predictorder.cli.terminal.CommandOutput;

/**
 * Answers a request such as {@code {"method": "predict", "source": "…", "filename": "a.js", "options": {}}}. A bad
 * program gets a report whose verdict is {@code rejected}. A bad request gets an {@code error}, with its {@code code},
 * its {@code message} and the {@code field} at fault.
 */
public final class Api {
    private Api() {}

    /** Never throws. */
    public static String answer(String requestJson) {
        Language language = CommandArguments.languageOfLocale();
        try {
            ApiRequest request = ApiRequest.read(requestJson);
            language = request.language();
            return answer(request);
        } catch (RequestException e) {
            return error("bad-request", e.field(), e.phrase(), language);
        } catch (UsageException e) {
            return error("bad-request", "", e.phrase(), language);
        } catch (IOException | RuntimeException | VirtualMachineError | AssertionError e) {
            return error("internal-error", "", Phrase.of("api.internal-error", e.toString()), language);
        }
    }

    private static String answer(ApiRequest request) throws IOException {
        String method = request.text("method");
        return switch (method) {
            case "predict" -> runCommand(Command.PREDICT, request);
            case "check" -> runCommand(Command.CHECK, request);
            case "playground.setup" -> PlaygroundAnswers.setup();
            case "playground.order" -> new PlaygroundAnswers(request).order();
            case "playground.steps" -> new PlaygroundAnswers(request).steps();
            case "playground.why" -> new PlaygroundAnswers(request).why();
            case "playground.guess" -> new PlaygroundAnswers(request).guess();
            default -> throw new RequestException("method", Phrase.of("api.no-such-method", method));
        };
    }

    /** As with {@code --stdin-filename}, a file name lets imports resolve. Without one, it is as with {@code -e}. */
    private static String runCommand(Command command, ApiRequest request) throws IOException {
        Map<Option, List<String>> given = request.given(command);
        String source = request.text("source");
        String filename = request.optionalText("filename");
        given.put(
                filename == null ? Option.EVAL : Option.STDIN_FILENAME, List.of(filename == null ? source : filename));
        String answer = command == Command.CHECK ? request.optionalText("answer") : null;
        if (answer != null) {
            given.put(Option.ANSWER, List.of(answer));
        }
        CommandOutput output =
                new CommandOutput(new StringWriter(), new StringWriter(), Wording.of(request.language()), false);
        Invocation invocation = new Invocation(
                new CommandArguments(command, given, List.of()),
                request.options(command),
                Format.JSON,
                new ByteArrayInputStream(source.getBytes(StandardCharsets.UTF_8)),
                output);
        if (command == Command.CHECK) {
            new CheckCommand(invocation).run();
        } else {
            new PredictCommand(invocation).run();
        }
        return output.out().toString();
    }

    private static String error(String code, String field, Phrase problem, Language language) {
        return JsonText.object(json -> {
            json.writeObjectFieldStart("error");
            json.writeStringField("code", code);
            json.writeStringField("message", Wording.of(language).text(problem));
            json.writeStringField("field", field);
            json.writeEndObject();
        });
    }
}
