package predictorder.analyzer.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownTime;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.messaging.StructuredClone;

/** The global {@code performance}: https://w3c.github.io/user-timing/ */
final class Performance extends Namespace {
    private static final String MARK = "mark";
    private static final String MEASURE = "measure";

    private final List<JsObject> entries = new ArrayList<>();

    /** The start times whose order is known: the time origin, and then the readings that marks have taken. */
    private final List<Value> readings = new ArrayList<>(List.of(JsNumber.of(0)));

    private final Map<String, JsObject> prototypes = new LinkedHashMap<>();

    private Performance(Realm realm) {
        super(realm);
    }

    static Value create(Realm realm) {
        return new Performance(realm);
    }

    @Override
    protected void defineMembers(Members members) {
        members.varying().method("now", 0, call -> UnknownTime.uptime(realm));
        timeline(members, "mark", 1, this::mark);
        timeline(members, "measure", 1, this::measure);
        timeline(members, "clearMarks", 0, call -> clear(call.argument(0), MARK));
        timeline(members, "clearMeasures", 0, call -> clear(call.argument(0), MEASURE));
        timeline(members, "getEntries", 0, call -> list(call.argument(0), call.argument(1)));
        timeline(members, "getEntriesByName", 1, call -> list(call.argument(0), call.argument(1)));
        timeline(members, "getEntriesByType", 1, call -> list(Undefined.VALUE, call.argument(0)));
        members.lazy("timeOrigin", () -> Unknown.number(realm, "time origin", 1e12, 1e13));
        members.unmodelled("performance.", "toJSON addEventListener removeEventListener");
        members.unmodelled(
                "performance.",
                realm.run.runtime.isNode() ? "eventLoopUtilization nodeTiming timerify" : "timing navigation memory");
        members.toStringTag("Performance");
        WebHost.of(realm).completeInterface("Performance", this);
    }

    /** A method that may go through all entries, and is charged for that. */
    private void timeline(Members members, String name, int arity, Native body) {
        members.method(name, arity, call -> {
            realm.run.budget.charge(entries.size() / 8);
            return body.call(call);
        });
    }

    private Value mark(Call call) {
        Value options = call.argument(1);
        return add(MARK, call.argument(0), given(options, "startTime"), JsNumber.of(0), options);
    }

    private Value clear(Value name, String type) {
        entries.removeAll(select(name, JsString.of(type)));
        return Undefined.VALUE;
    }

    private static Value given(Value options, String name) {
        return options instanceof JsObject object ? object.get(name) : Undefined.VALUE;
    }

    private Value measure(Call call) {
        Value second = call.argument(1);
        Value from = second instanceof JsObject ? given(second, "start") : second;
        Value to = second instanceof JsObject ? given(second, "end") : call.argument(2);
        if (!given(second, "duration").isUndefined()) {
            throw Stop.unsupported("performance.measure({duration})");
        }
        Value start = from.isUndefined() ? JsNumber.of(0) : timeOf(from);
        Value end = to.isUndefined() ? UnknownTime.uptime(realm) : timeOf(to);
        return add(
                MEASURE, call.argument(0), start, Operators.apply(realm, BinaryOperator.SUBTRACT, end, start), second);
    }

    /** The time that an argument stands for: itself, or for a name the start of the latest mark with that name. */
    private Value timeOf(Value mark) {
        if (!(mark instanceof JsString)) {
            return mark;
        }
        List<JsObject> marks = select(mark, JsString.of(MARK));
        if (marks.isEmpty()) {
            String name = mark.toStr();
            throw DomException.thrown(
                    realm,
                    "SyntaxError",
                    WebErrors.pick(
                            realm,
                            "The \"" + name + "\" performance mark has not been set",
                            "Failed to execute 'measure' on 'Performance': The mark '" + name + "' does not exist.",
                            "Performance.measure: Given mark name, " + name + ", is unknown"));
        }
        return marks.get(marks.size() - 1).get("startTime");
    }

    private Value add(String type, Value name, Value start, Value duration, Value options) {
        realm.run.budget.allocateObject(128);
        String className = type.equals(MARK) ? "PerformanceMark" : "PerformanceMeasure";
        JsObject prototype = prototypes.computeIfAbsent(type, unused -> new EntryClass(realm, className).prototype());
        Value detail = given(options, "detail");
        JsObject entry = new JsObject(prototype)
                .put("name", realm.text(name.toText()))
                .put("entryType", JsString.of(type))
                .put("startTime", start.isUndefined() ? readClock() : start)
                .put("duration", duration)
                .put("detail", detail.isUndefined() ? Null.VALUE : StructuredClone.of(realm, detail));
        entries.add(entry);
        return entry;
    }

    private Value readClock() {
        Value now = UnknownTime.uptime(realm);
        readings.add(now);
        return now;
    }

    /** The entries with that name and type. Undefined stands for any. */
    private List<JsObject> select(Value name, Value type) {
        return entries.stream()
                .filter(entry ->
                        name.isUndefined() || entry.get("name").toText().equals(name.toText()))
                .filter(entry -> type.isUndefined() || entry.get("entryType").equals(type))
                .toList();
    }

    /** Runtimes sort entries by start time. That is known to be their own order if they start at ever later readings. */
    private Value list(Value name, Value type) {
        List<JsObject> found = select(name, type);
        boolean ofPage = !realm.run.runtime.isNode()
                && name.isUndefined()
                && !List.of(MARK, MEASURE).contains(type.toText());
        if (ofPage) {
            throw Stop.unsupported(Phrase.of("web.page-timings"));
        }
        for (int i = 1; i < found.size(); i++) {
            realm.run.budget.charge(readings.size() / 8);
            int earlier = readings.indexOf(found.get(i - 1).get("startTime"));
            if (earlier < 0 || earlier > readings.indexOf(found.get(i).get("startTime"))) {
                realm.run.guess(Phrase.of("web.guess-entry-order"));
            }
        }
        return realm.newArray(found);
    }

    private static final class EntryClass extends WebClass {
        EntryClass(Realm realm, String name) {
            super(realm, name, 0, null);
        }

        @Override
        protected void defineMembers(Members members) {
            // An entry keeps its attributes as its own properties.
        }
    }
}
