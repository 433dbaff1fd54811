package predictorder.grammar.answer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Mark.Kind;

/** Parses an answer and turns the tree into marks. The grammar accepts every text. */
final class MarkCollector {
    private static final List<String> CONCLUDING = List.of("so", "所以", "因此");

    /** The text from {@code start} to {@code end} opens another answer. */
    private record Cut(int start, int end, @Nullable String runtime) {}

    private final String text;
    private final boolean wasNumbered;
    private final CommonTokenStream tokens;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Cut> cuts = new ArrayList<>();

    /** The items of a numbered list often go on with a colon and a reason. */
    MarkCollector(String text, boolean wasNumbered) {
        this.text = text;
        this.wasNumbered = wasNumbered;
        tokens = new CommonTokenStream(new AnswerLexer(CharStreams.fromString(oneCodePointPerChar(text))));
        AnswerParser parser = new AnswerParser(tokens);
        // Where two rules fit, the earlier one wins; a second look with full context would only confirm that.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new BailErrorStrategy());
        List<AnswerParser.LineContext> lines = parser.answer().line();
        marks.addAll(Preambles.marks(text, tokens.getTokens()));
        boolean commentsAreAsides = false;
        for (AnswerParser.LineContext line : lines) {
            commentsAreAsides |= line.getChildCount() > 0
                    && line.SLASHES().isEmpty()
                    && line.BULLET().isEmpty();
        }
        for (AnswerParser.LineContext line : lines) {
            markLine(line, commentsAreAsides);
        }
    }

    MarkedText markedText() {
        return new MarkedText(text, marks, false);
    }

    List<Answer.Alternative> alternatives() {
        List<Answer.Alternative> parts = new ArrayList<>();
        Cut opening = new Cut(0, 0, null);
        for (int i = 0; !cuts.isEmpty() && i <= cuts.size(); i++) {
            Cut closing = i < cuts.size() ? cuts.get(i) : new Cut(text.length(), text.length(), null);
            if (hasEntries(opening.end(), closing.start())) {
                parts.add(new Answer.Alternative(text.substring(opening.end(), closing.start()), opening.runtime()));
            }
            opening = closing;
        }
        return parts;
    }

    private boolean hasEntries(int from, int to) {
        BitSet marked = new BitSet();
        for (Mark mark : marks) {
            if (mark.kind() == Kind.LABEL
                    || mark.kind() == Kind.FILLER
                    || mark.kind() == Kind.THEN
                    || mark.kind() == Kind.FIRST) {
                marked.set(mark.start(), mark.end());
            }
        }
        for (int at = from; at < to; at++) {
            if (!marked.get(at) && Character.isLetterOrDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** ANTLR counts code points, and marks count UTF-16 units. */
    private static String oneCodePointPerChar(String text) {
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i++) {
            units[i] = Character.isSurrogate(units[i]) ? '\uFFFD' : units[i];
        }
        return new String(units);
    }

    private void markLine(AnswerParser.LineContext line, boolean commentsAreAsides) {
        for (int i = 0; i < line.getChildCount(); i++) {
            ParseTree child = line.getChild(i);
            if (child instanceof AnswerParser.HeadingContext heading) {
                markHeading(heading);
            } else if (child instanceof AnswerParser.NoteContext note) {
                markNote(note);
            } else if (child instanceof AnswerParser.PieceContext piece) {
                markPiece(piece, end(line.getStop()));
            } else if (child instanceof TerminalNode terminal) {
                Token token = terminal.getSymbol();
                if (token.getType() != AnswerLexer.OPEN && token.getType() != AnswerLexer.CLOSE) {
                    markSeparator(token);
                }
                if (token.getType() == AnswerLexer.SLASHES && commentsAreAsides) {
                    marks.add(new Mark(Kind.ASIDE, token.getStartIndex(), end(line.getStop())));
                }
            }
        }
    }

    private void markHeading(AnswerParser.HeadingContext heading) {
        int start = heading.getStart().getStartIndex();
        if (heading.RUNTIME().isEmpty()) {
            mark(Kind.LABEL, heading, 0);
        }
        boolean opensCase = heading.getStart().getType() == AnswerLexer.CASE
                || heading.getStart().getType() == AnswerLexer.OR
                || !heading.NUMBER().isEmpty();
        if (!heading.RUNTIME().isEmpty() || opensCase) {
            cuts.add(new Cut(start, end(heading.getStop()), runtimeOf(heading)));
        }
    }

    private static @Nullable String runtimeOf(AnswerParser.HeadingContext heading) {
        if (heading.RUNTIME().isEmpty()) {
            return null;
        }
        String name = heading.RUNTIME(0).getText().toLowerCase(Locale.ROOT);
        if (!name.startsWith("node")) {
            return name.equals("firefox") ? name : "chrome";
        }
        if (heading.NUMBER().isEmpty()) {
            return "node";
        }
        int major = Amounts.whole(heading.NUMBER(0).getText());
        for (AnswerParser.RuntimeWordContext word : heading.runtimeWord()) {
            if (word.BEFORE() != null) {
                return "node" + Math.max(major - 1, Math.min(major, 10));
            }
        }
        return "node" + major;
    }

    private void markNote(AnswerParser.NoteContext note) {
        mark(Kind.ASIDE, note, 0);
        for (AnswerParser.PieceContext piece : note.piece()) {
            markPiece(piece, note.getStop().getStartIndex());
        }
    }

    private void markTiming(AnswerParser.TimingContext timing) {
        TerminalNode number = timing.NUMBER() != null ? timing.NUMBER() : timing.NUMBER_WORD();
        String unit = timing.UNIT().getText();
        int index = timing.getStart().getTokenIndex();
        // An "s" may be a printed letter, as in "t after s", or a plural, as in "3 5s".
        boolean followsNumber = index > 0 && tokens.get(index - 1).getType() == AnswerLexer.NUMBER;
        if (unit.equalsIgnoreCase("s") && (number == null || (timing.getChildCount() == 2 && followsNumber))) {
            mark(Kind.RELATION, timing, 0);
            return;
        }
        Kind kind = timing.AT() != null
                ? Kind.TIME_AT
                : timing.EVERY() != null || timing.APART() != null ? Kind.TIME_EVERY : Kind.TIME_AFTER;
        mark(kind, timing, Amounts.milliseconds(number == null ? "1" : number.getText(), unit));
    }

    private void markPiece(AnswerParser.PieceContext piece, int lineEnd) {
        Token first = piece.getStart();
        if (piece instanceof AnswerParser.TimesContext) {
            mark(leadsItsEntry(piece) ? Kind.REPEAT_BEFORE : Kind.REPEAT_AFTER, piece, countOf(piece));
        } else if (piece instanceof AnswerParser.MultipliedContext) {
            mark(Kind.REPEAT_AFTER, piece, countOf(piece));
        } else if (isTimesSign(first)) {
            markProduct(first);
        } else if (piece instanceof AnswerParser.CopiesContext copies) {
            markCopies(copies);
        } else if (piece instanceof AnswerParser.AlternativeContext) {
            cuts.add(new Cut(first.getStartIndex(), end(piece.getStop()), null));
        } else if (piece instanceof AnswerParser.RemarkContext) {
            if (first.getType() != AnswerLexer.REMARK) {
                markSeparator(first);
            }
            // In an answer of one line, a dash parts the entries, and so does a mark that comes again.
            boolean standsApart = charBefore(first) == ' ' || charAfter(first) > 0x7f;
            boolean partsList =
                    !text.contains("\n") && text.lastIndexOf(first.getText(), first.getStartIndex() - 1) > 0;
            if (first.getType() == AnswerLexer.DASH ? standsApart && text.contains("\n") : !partsList) {
                marks.add(new Mark(Kind.ASIDE, first.getStartIndex(), lineEnd));
            }
        } else if (piece instanceof AnswerParser.ExplanationContext) {
            int end = first.getType() == AnswerLexer.EXPLANATION ? text.length() : lineEnd;
            marks.add(new Mark(
                    Kind.REASON, first.getStartIndex(), first.getTokenIndex() == 0 ? conclusionStart(end) : end));
        } else if (piece instanceof AnswerParser.SeparatorContext) {
            markSeparator(first);
        } else if (piece instanceof AnswerParser.TimingContext timing) {
            markTiming(timing);
        } else if (piece instanceof AnswerParser.StageContext) {
            mark(Kind.THEN, piece, 0);
        } else if (first.getType() == AnswerLexer.COLON && (wasNumbered || "`*".indexOf(charBefore(first)) >= 0)) {
            marks.add(new Mark(Kind.ASIDE, first.getStartIndex(), lineEnd));
        } else {
            Kind kind = kindOfWord(piece);
            // "then2" and "log_1" are names.
            if (kind != null && (first.getText().charAt(0) > 0x7f || !isInName(first))) {
                mark(kind, piece, first.getType() == AnswerLexer.A_SECOND_LATER ? 1000 : 0);
            }
        }
    }

    /** A reason that opens the answer ends where the order is concluded from it. */
    private int conclusionStart(int end) {
        for (Token token : tokens.getTokens()) {
            if (token.getStartIndex() < end && CONCLUDING.contains(token.getText())) {
                return token.getStartIndex();
            }
        }
        return end;
    }

    /** A star counts only if it stands alone: with another one near, it is emphasis or parts a list. */
    private boolean isTimesSign(Token token) {
        int index = token.getTokenIndex();
        if (!token.getText().equals("*")) {
            return token.getType() == AnswerLexer.CROSS && index > 0;
        }
        for (int near = Math.max(0, index - 2); near <= Math.min(index + 2, tokens.size() - 1); near++) {
            if (near != index && tokens.get(near).getText().equals("*")) {
                return false;
            }
        }
        return index > 0;
    }

    /** "go*3" and "3 x go". Of two numbers, the second is the count. */
    private void markProduct(Token sign) {
        Token before = tokens.get(sign.getTokenIndex() - 1);
        Token after = tokens.get(sign.getTokenIndex() + 1);
        if (after.getType() == AnswerLexer.NUMBER) {
            marks.add(new Mark(Kind.REPEAT_AFTER, sign.getStartIndex(), end(after), Amounts.whole(after.getText())));
        } else if (before.getType() == AnswerLexer.NUMBER && isWordOrQuote(after)) {
            marks.add(new Mark(Kind.REPEAT_BEFORE, before.getStartIndex(), end(sign), Amounts.whole(before.getText())));
        }
    }

    private @Nullable Kind kindOfWord(AnswerParser.PieceContext piece) {
        return switch (piece.getStart().getType()) {
            case AnswerLexer.ELLIPSIS, AnswerLexer.FOREVER -> Kind.ELLIPSIS;
            case AnswerLexer.AND -> Kind.AND;
            case AnswerLexer.FILLER, AnswerLexer.HEDGE, AnswerLexer.TOPIC, AnswerLexer.PASTED -> Kind.FILLER;
            case AnswerLexer.THEN -> Kind.THEN;
            case AnswerLexer.FIRST -> Kind.FIRST;
            case AnswerLexer.LAST -> Kind.LAST;
            // "a 之后 b" lists the lines in order, but "b later, a" does not.
            case AnswerLexer.LATER ->
                piece.getText().endsWith("后") && charAfter(piece.getStop()) != '\n' ? Kind.THEN : null;
            case AnswerLexer.GLOSS -> Kind.GLOSS;
            case AnswerLexer.TERM -> Kind.TERM;
            case AnswerLexer.NOTHING -> Kind.NOTHING;
            case AnswerLexer.THROWS -> Kind.THROWS;
            case AnswerLexer.AT_ONCE, AnswerLexer.A_SECOND_LATER -> Kind.TIME_AFTER;
            case AnswerLexer.SYNC -> Kind.SYNC;
            case AnswerLexer.MICROTASK -> Kind.MICROTASK;
            case AnswerLexer.MACROTASK -> Kind.MACROTASK;
            case AnswerLexer.ANY_ORDER -> Kind.ANY_ORDER;
            case AnswerLexer.NOT_PRINTED -> Kind.NOT_PRINTED;
            case AnswerLexer.WITHOUT -> Kind.WITHOUT;
            case AnswerLexer.NEGATION -> Kind.NEGATION;
            case AnswerLexer.BEFORE, AnswerLexer.AFTER -> Kind.RELATION;
            default -> null;
        };
    }

    private boolean isInName(Token token) {
        return Character.isLetter(token.getText().charAt(0))
                && (Character.isDigit(charBefore(token)) || Character.isDigit(charAfter(token)));
    }

    private void markCopies(AnswerParser.CopiesContext copies) {
        if (copies.UNIT() == null) {
            mark(Kind.REPEAT_BEFORE, copies, countOf(copies));
        } else {
            Token number = copies.getStart();
            marks.add(new Mark(Kind.REPEAT_BEFORE, number.getStartIndex(), end(number), countOf(copies)));
            marks.add(new Mark(Kind.FILLER, copies.getStop().getStartIndex(), end(copies.getStop())));
        }
    }

    /** "输出三次 3" counts what follows; "3 three times" and "3, three times" count what went before. */
    private boolean leadsItsEntry(AnswerParser.PieceContext times) {
        int index = times.getStart().getTokenIndex();
        Token next = tokens.get(times.getStop().getTokenIndex() + 1);
        boolean entryFollows = next.getType() == AnswerLexer.NUMBER || isWordOrQuote(next);
        if (index == 0 || !entryFollows) {
            return index == 0;
        }
        Token before = tokens.get(index - 1);
        return before.getType() != AnswerLexer.NUMBER && !isWordOrQuote(before);
    }

    private static boolean isWordOrQuote(Token token) {
        return switch (token.getType()) {
            case AnswerLexer.WORD,
                    AnswerLexer.HAN,
                    AnswerLexer.STAGE,
                    AnswerLexer.GLOSS,
                    AnswerLexer.TERM,
                    AnswerLexer.SYNC,
                    AnswerLexer.MICROTASK,
                    AnswerLexer.MACROTASK -> true;
            default -> "`'\"".contains(token.getText());
        };
    }

    /** A dash before a digit is a minus sign, except inside "1-2-3". */
    private void markSeparator(Token token) {
        boolean isSign = token.getText().equals("-")
                && Character.isLetterOrDigit(charAfter(token))
                && !Character.isLetterOrDigit(charBefore(token));
        if (!isSign) {
            marks.add(new Mark(Kind.SEPARATOR, token.getStartIndex(), end(token)));
        }
    }

    private static int countOf(AnswerParser.PieceContext repeat) {
        Token token = repeat.getStart().getType() == AnswerLexer.CROSS ? repeat.getStop() : repeat.getStart();
        return Amounts.whole(token.getText());
    }

    private void mark(Kind kind, ParserRuleContext rule, int count) {
        marks.add(new Mark(kind, rule.getStart().getStartIndex(), end(rule.getStop()), count));
    }

    private char charBefore(Token token) {
        return token.getStartIndex() == 0 ? '\n' : text.charAt(token.getStartIndex() - 1);
    }

    private char charAfter(Token token) {
        return end(token) == text.length() ? '\n' : text.charAt(end(token));
    }

    private static int end(Token token) {
        return token.getStopIndex() + 1;
    }
}
