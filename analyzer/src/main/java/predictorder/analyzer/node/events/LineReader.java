package predictorder.analyzer.node.events;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.buffer.StringDecoder;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A {@code readline.Interface}: it cuts its input into lines, and hands each to a question or to the listeners. */
final class LineReader extends JsObject implements TypedLines.Reader {
    /** With more lines than this waiting for {@code for await}, the input is paused. */
    private static final int MOST_UNREAD_LINES = 1024;

    Value prompt = JsString.of("> ");

    private final Realm realm;
    private final JsObject input;
    private final Value output;
    private final Subscriptions subscriptions;
    private final StringDecoder decoder;
    private final StringBuilder unfinished = new StringBuilder();
    private @Nullable Question question;
    private @Nullable Value lines;
    private final boolean getsWholeLines;
    private boolean afterReturn;
    private boolean paused;
    private boolean closed;

    /** While a question waits, its text takes the place of the prompt. */
    private record Question(Consumer<Value> answered, Value earlierPrompt) {}

    LineReader(Realm realm, JsObject prototype, JsObject input, Value output, @Nullable JsObject signal) {
        super(prototype);
        this.realm = realm;
        this.input = input;
        this.output = output;
        this.subscriptions = new Subscriptions(realm);
        this.decoder = new StringDecoder(realm, Encoding.UTF8);
        TypedLines typed = realm.findPart(TypedLines.class);
        this.getsWholeLines = typed != null && typed.serve(input, this);
        EventEmitter.of(realm).init(this, Undefined.VALUE);
        put("output", output).put("input", input).put("terminal", JsBoolean.FALSE);
        subscriptions.listen(input, JsString.of("data"), false, call -> receive(call.argument(0)));
        subscriptions.listen(input, JsString.of("end"), false, call -> end());
        if (realm.has(CoreChange.READLINE_FORWARDS_ERRORS)) {
            subscriptions.listen(input, JsString.of("error"), false, call -> emit("error", call.argument(0)));
        }
        if (signal != null && Subscriptions.isAborted(signal)) {
            NodeServices.of(realm).nextTick(Job.of(realm.run, "io.label-abort", this::close));
        } else if (signal != null) {
            subscriptions.onAbort(signal, error -> close());
        }
        input.invoke("resume");
    }

    @Override
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public boolean isAsking() {
        return question != null;
    }

    /** {@code write} feeds it as its input would. */
    void write(Value data) {
        if (paused) {
            invoke("resume");
        }
        if (!data.isUndefined()) {
            receive(data);
        }
    }

    private void receive(Value chunk) {
        String text = decoder.write(chunk).toText();
        take(getsWholeLines || !Marks.hasUnknown(text) ? text : guessLinesIn(text));
    }

    /** Where the line breaks are in unknown data is a guess. */
    private String guessLinesIn(String text) {
        Run run = realm.run;
        String shown = Marks.excerpt(text);
        if (!Marks.isOneMark(text)) {
            run.guess(Phrase.of("events.guess-no-line-breaks", shown));
            return text;
        }
        run.guess(Phrase.of("events.guess-few-lines", shown));
        Phrase one = Phrase.of("events.when-one-line", shown);
        Phrase two = Phrase.of("events.when-two-lines", shown);
        String source = " of " + text.substring(1, text.length() - 1);
        return Marks.unknown("line 1" + source) + "\n"
                + (run.chooser.either(Condition.Kind.VALUE, one, two, run.here())
                        ? ""
                        : Marks.unknown("line 2" + source) + "\n");
    }

    private void take(String text) {
        realm.run.budget.allocate(text.length());
        boolean separatorsEndLines = realm.has(CoreChange.READLINE_UNICODE_SEPARATORS);
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\r'
                    || (next == '\n' && !afterReturn)
                    || (separatorsEndLines && (next == 0x2028 || next == 0x2029))) {
                handOver(finishLine());
            } else if (next != '\n') {
                unfinished.append(next);
            }
            afterReturn = next == '\r';
        }
    }

    private Value finishLine() {
        Value line = realm.text(unfinished.toString());
        unfinished.setLength(0);
        return line;
    }

    private void handOver(Value line) {
        Question asked = question;
        if (asked == null) {
            emit("line", line);
        } else {
            question = null;
            prompt = asked.earlierPrompt();
            asked.answered().accept(line);
        }
    }

    /** A last line without a line break answers no question. */
    private void end() {
        if (!unfinished.isEmpty()) {
            emit("line", finishLine());
        }
        close();
    }

    /** A second question, while the first still waits, only repeats the first. */
    void ask(Value text, Consumer<Value> answered) {
        refuseIfClosed(CoreChange.READLINE_REFUSES_LATE_QUESTION);
        if (question == null) {
            question = new Question(answered, prompt);
            prompt = text;
        }
        showPrompt();
    }

    /** The same, but an abort of the signal withdraws the question, and then gives its error to {@code aborted}. */
    void ask(Value text, Consumer<Value> answered, JsObject signal, Consumer<Value> aborted) {
        Subscriptions watch = new Subscriptions(realm);
        watch.onAbort(signal, error -> {
            withdrawQuestion();
            aborted.accept(error);
        });
        ask(text, answer -> {
            watch.removeAll();
            answered.accept(answer);
        });
    }

    private void withdrawQuestion() {
        if (question != null) {
            prompt = question.earlierPrompt();
            question = null;
            if (!output.isNullish()) {
                realm.toObject(output).invoke("write", JsString.of("\r\n"));
            }
        }
    }

    void showPrompt() {
        if (paused) {
            invoke("resume");
        }
        if (!prompt.typeOf().equals("string")) {
            throw NodeErrors.invalidArgType(realm, "stringToWrite", "of type string", prompt);
        }
        if (!output.isNullish()) {
            realm.toObject(output).invoke("write", prompt);
        }
    }

    Value lines() {
        if (!realm.has(CoreChange.READLINE_ITERATES_EVENTS)) {
            realm.run.guess(Phrase.of("events.assume-line-iteration"));
        }
        if (lines == null) {
            lines = new EventIterator(realm, this, JsString.of("line"), Undefined.VALUE, true)
                    .endOn(this, JsString.of("close"))
                    .pausing(this, MOST_UNREAD_LINES);
        }
        return lines;
    }

    Value setPaused(boolean value) {
        refuseIfClosed(CoreChange.READLINE_REFUSES_LATE_USE);
        if (paused == value) {
            return Undefined.VALUE;
        }
        input.invoke(value ? "pause" : "resume");
        paused = value;
        put("paused", JsBoolean.of(value));
        emit(value ? "pause" : "resume");
        return this;
    }

    void close() {
        if (!closed) {
            setPaused(true);
            closed = true;
            subscriptions.removeAll();
            put("closed", JsBoolean.TRUE);
            emit("close");
        }
    }

    private void refuseIfClosed(CoreChange since) {
        if (closed && realm.has(since)) {
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_USE_AFTER_CLOSE", "readline was closed");
        }
    }

    private void emit(String event, Value... arguments) {
        EventEmitter.of(realm).emit(this, event, arguments);
    }
}
