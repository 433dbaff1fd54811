package predictorder.analyzer.node.loop;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The numbers that timers convert to. They are unknown, as Node's own start-up has advanced their counter. */
final class TimerNumbers {
    private final Realm realm;

    /** Each number has a text of its own, by which it is found again even after it has become a string. */
    private final Map<String, Entry> byText = new LinkedHashMap<>();

    /** The timeout is null if the number no longer stands for it. */
    private record Entry(Value number, @Nullable Timeout timeout) {}

    TimerNumbers(Realm realm) {
        this.realm = realm;
    }

    Value numberOf(Timeout timeout) {
        if (timeout.number == null) {
            String what = byText.isEmpty() ? "timer id" : "timer id " + (byText.size() + 1);
            timeout.number = Unknown.integer(realm, what, 1, JsNumber.MAX_SAFE_INTEGER);
            byText.put(timeout.number.toText(), new Entry(timeout.number, timeout.wasNumbered ? null : timeout));
            timeout.wasNumbered = true;
        }
        return timeout.number;
    }

    /** A timer that has fired and is refreshed gets a new number, but Node can find it only by its first. */
    void renumber(Timeout timeout) {
        if (timeout.number != null && realm.has(LoopChange.FIRED_TIMER_LOSES_NUMBER)) {
            byText.put(timeout.number.toText(), new Entry(timeout.number, null));
        }
        timeout.number = null;
    }

    /** The timer that a number or its string stands for. Any other number might be that of a timer too. */
    @Nullable
    Timeout find(Value handle) {
        boolean mayBeNumber = (handle instanceof JsNumber || handle instanceof JsString)
                ? handle.toNumber() >= 1
                : handle instanceof Unknown;
        if (byText.isEmpty() || !mayBeNumber) {
            return null;
        }
        Entry entry = byText.get(handle.toText());
        if (entry == null || (handle != entry.number && !handle.typeOf().equals("string"))) {
            throw Stop.unsupported("clearTimeout(" + Marks.excerpt(handle.toText()) + ")");
        }
        boolean forgotten = entry.timeout == null
                || (entry.timeout.timer.destroyed && realm.has(LoopChange.FIRED_TIMER_LOSES_NUMBER));
        return forgotten ? null : entry.timeout;
    }
}
