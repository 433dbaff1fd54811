package predictorder.analyzer.value.unknown;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** Decides whether two texts are equal, of which at least one is unknown, by comparing them part for part. */
final class TextEquality {
    private static final Set<String> WRITTEN_VALUES =
            Set.of("", "undefined", "null", "true", "false", "[object Object]");

    private final Realm realm;
    private final Deque<Value> left;
    private final Deque<Value> right;

    private TextEquality(Realm realm, Value left, Value right) {
        this.realm = realm;
        this.left = new ArrayDeque<>(UnknownText.partsOf(left));
        this.right = new ArrayDeque<>(UnknownText.partsOf(right));
    }

    static boolean holds(Value left, Value right) {
        Realm realm = (left instanceof Unknown unknown ? unknown : (Unknown) right).realm;
        return new TextEquality(realm, left, right).decide();
    }

    private boolean decide() {
        realm.run.budget.chargeOverhead(2L * (left.size() + right.size()));
        while (true) {
            dropShared(true);
            dropShared(false);
            if (left.isEmpty() && right.isEmpty()) {
                return true;
            } else if (!mayMatch(left, right) || !mayMatch(right, left)) {
                return false;
            } else if (!isLoneNumber(left) && !isLoneNumber(right) && Chance.separates(left, right)) {
                return false;
            }
            boolean leads = UnknownText.isDigits(left.peekFirst()) || UnknownText.isDigits(right.peekFirst());
            if (!leads || !startsWithNumber(left) || !startsWithNumber(right)) {
                return decideRest();
            }
            Value a = takeNumber(left);
            Value b = takeNumber(right);
            if (a == null || b == null || !Equality.strict(a, b)) {
                return false;
            }
        }
    }

    private static boolean isLoneNumber(Deque<Value> parts) {
        return parts.size() == 1 && parts.getFirst() instanceof Unknown part && part.quantity != null;
    }

    /** Takes what is surely the same off one end of both. */
    private void dropShared(boolean front) {
        while (!left.isEmpty() && !right.isEmpty()) {
            Value a = front ? left.getFirst() : left.getLast();
            Value b = front ? right.getFirst() : right.getLast();
            int shared = a instanceof JsString && b instanceof JsString ? sharedLength(a.toStr(), b.toStr(), front) : 0;
            if (a != b && shared == 0) {
                return;
            }
            drop(left, shared, front);
            drop(right, shared, front);
        }
    }

    private int sharedLength(String a, String b, boolean front) {
        int length = 0;
        while (length < Math.min(a.length(), b.length())
                && a.charAt(front ? length : a.length() - 1 - length)
                        == b.charAt(front ? length : b.length() - 1 - length)) {
            length++;
        }
        realm.run.budget.chargeOverhead(length / 16);
        return length;
    }

    /** Drops the part at one end, or so many characters of it if it is a string. */
    private static void drop(Deque<Value> parts, int length, boolean front) {
        if ((front ? parts.removeFirst() : parts.removeLast()) instanceof JsString piece && piece.length() > length) {
            String text = piece.toStr();
            if (front) {
                parts.addFirst(JsString.of(text.substring(length)));
            } else {
                parts.addLast(JsString.of(text.substring(0, text.length() - length)));
            }
        }
    }

    /** False if the known start, end or length of one text rules the other out. */
    private static boolean mayMatch(Deque<Value> parts, Deque<Value> others) {
        String text = UnknownText.markedText(parts).toStr();
        String other = UnknownText.markedText(others).toStr();
        if (!Marks.hasUnknown(text)) {
            return Marks.hasUnknown(other) || text.equals(other);
        }
        String head = text.substring(0, text.indexOf(Marks.OPEN));
        String tail = text.substring(text.lastIndexOf(Marks.CLOSE) + 1);
        if (!Marks.hasUnknown(other)) {
            return other.startsWith(head) && other.endsWith(tail) && other.length() >= leastLength(parts);
        }
        String otherHead = other.substring(0, other.indexOf(Marks.OPEN));
        String otherTail = other.substring(other.lastIndexOf(Marks.CLOSE) + 1);
        return (head.length() < otherHead.length() || head.startsWith(otherHead))
                && (tail.length() < otherTail.length() || tail.endsWith(otherTail));
    }

    private static long leastLength(Deque<Value> parts) {
        long length = 0;
        for (Value part : parts) {
            length += part instanceof Unknown unknown ? UnknownText.leastLength(unknown) : ((JsString) part).length();
        }
        return length;
    }

    /** Whether it is known where the digits at the start end. */
    private static boolean startsWithNumber(Deque<Value> parts) {
        if (parts.peekFirst() instanceof JsString piece) {
            return parts.size() == 1 || leadingDigits(piece) < piece.length();
        }
        Iterator<Value> each = parts.iterator();
        return each.hasNext()
                && UnknownText.isDigits(each.next())
                && (!each.hasNext() || (each.next() instanceof JsString next && leadingDigits(next) == 0));
    }

    private static int leadingDigits(JsString piece) {
        String text = piece.toStr();
        int count = 0;
        while (count < text.length() && text.charAt(count) >= '0' && text.charAt(count) <= '9') {
            count++;
        }
        return count;
    }

    /** Takes the digits off the start. Null if no number is written so. */
    private static @Nullable Value takeNumber(Deque<Value> parts) {
        if (!(parts.getFirst() instanceof JsString piece)) {
            return parts.removeFirst();
        }
        int count = leadingDigits(piece);
        drop(parts, count, true);
        return numberWrittenAs(piece.toStr().substring(0, count));
    }

    private static @Nullable Value numberWrittenAs(String text) {
        JsNumber number = JsNumber.of(NumberText.parse(text));
        return number.toStr().equals(text) ? number : null;
    }

    private boolean decideRest() {
        Value a = joined(left);
        Value b = joined(right);
        if (isLoneNumber(left) && isLoneNumber(right)) {
            return Equality.sameValueZero(left.getFirst(), right.getFirst());
        }
        Deque<Value> open = a instanceof Unknown ? left : right;
        Value other = a instanceof Unknown ? b : a;
        if (other instanceof JsString text && open.size() == 1 && open.getFirst() instanceof Unknown part) {
            Value number = numberWrittenAs(text.toStr());
            if (part.quantity != null) {
                return number != null && Equality.sameValueZero(part, number);
            } else if (part.type == UnknownType.STRING
                    || (part.type == UnknownType.OPTIONAL_STRING
                            && !text.toStr().equals("undefined"))
                    || (part.type == UnknownType.ANY && number == null && !WRITTEN_VALUES.contains(text.toStr()))) {
                return part.traits.isEqualTo(text);
            }
        }
        return UnknownOperators.chooseEquality(a, b);
    }

    private Value joined(Deque<Value> parts) {
        Value text = JsString.EMPTY;
        for (Value part : parts) {
            text = UnknownText.concat(realm, text, part);
        }
        return text;
    }
}
