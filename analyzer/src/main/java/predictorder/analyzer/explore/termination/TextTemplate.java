package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * A text that the host keeps, such as {@code left: 12px;}. The host parses some of these, so only their numbers and
 * unknown parts may change from round to round. The rest belongs to the shape.
 *
 * @param fixed what stands before, between and after the blanks
 */
record TextTemplate(List<String> fixed, List<String> blanks) implements SlotRange {
    private static final Pattern BLANK =
            Pattern.compile("-?\\d+(?:\\.\\d+)?|" + Marks.OPEN + "[^" + Marks.CLOSE + "]*" + Marks.CLOSE);

    static TextTemplate of(String marked) {
        List<String> fixed = new ArrayList<>();
        List<String> blanks = new ArrayList<>();
        int start = 0;
        for (Matcher blank = BLANK.matcher(marked); blank.find(); start = blank.end()) {
            fixed.add(marked.substring(start, blank.start()));
            blanks.add(blank.group());
        }
        fixed.add(marked.substring(start));
        return new TextTemplate(fixed, blanks);
    }

    @Override
    public boolean isExact() {
        return blanks.stream().noneMatch(Marks::hasUnknown);
    }

    @Override
    public boolean covers(SlotRange other) {
        return equals(including(other));
    }

    @Override
    public SlotRange widenedTo(SlotRange later) {
        return including(later);
    }

    @Override
    public SlotRange including(SlotRange other) {
        List<String> both = new ArrayList<>(blanks);
        for (int i = 0; i < both.size(); i++) {
            if (!both.get(i).equals(((TextTemplate) other).blanks.get(i))) {
                both.set(i, Text.ANY);
            }
        }
        return new TextTemplate(fixed, both);
    }

    @Override
    public Value toValue(Realm realm, String what) {
        StringBuilder text = new StringBuilder(fixed.get(0));
        for (int i = 0; i < blanks.size(); i++) {
            text.append(blanks.get(i)).append(fixed.get(i + 1));
        }
        return realm.text(text.toString());
    }
}
