package dev.gramian.core.internal.syntax;

import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the syntax of an expression, by recursive descent.
 *
 * <pre>
 * sum     = term {("+" | "-") term}
 * term    = "-" term | power {("*" | "/") signed}
 * signed  = "-" signed | power
 * power   = atom ["^" signed]
 * atom    = number | quoted | "(" sum ")" | "[" sums "]" | name ["(" [name "="] sum {"," [name "="] sum} ")"]
 * </pre>
 */
public final class SyntaxParser {
    private static final int MOST_CHARACTERS = 100_000;
    public static final int MOST_LEVELS = 200;

    private static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");

    private final String text;
    private int at;
    private int levels;

    private SyntaxParser(String text) {
        this.text = text;
    }

    public static Expr parse(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new TooLargeException("The expression has " + Numbers.count(text.length())
                    + " characters, but the limit is " + Numbers.count(MOST_CHARACTERS) + ".");
        }
        SyntaxParser parser = new SyntaxParser(text);
        Expr expr = parser.sum();
        if (parser.next() < text.length()) {
            throw parser.expected("an operator, such as + or *,");
        }
        return expr;
    }

    /** Returns the digits of the number that starts at some place in a text, which a double may not hold. */
    public static String numberAt(String text, int at) {
        SyntaxParser parser = new SyntaxParser(text);
        parser.at = at;
        return parser.match(NUMBER);
    }

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    public static String requireName(String name) {
        if (!isName(name)) {
            throw new InvalidInputException("'" + name + "' can't be a name: use letters, digits and underscores.");
        }
        return name;
    }

    private Expr sum() {
        int start = next();
        List<Expr> terms = new ArrayList<>(List.of(term()));
        List<Boolean> negated = new ArrayList<>(List.of(false));
        while (sees('+') || sees('-')) {
            negated.add(text.charAt(at++) == '-');
            terms.add(term());
        }
        return terms.size() == 1 ? terms.get(0) : new Expr.Sum(terms, negated, start);
    }

    private Expr term() {
        int start = next();
        if (takes('-')) {
            return new Expr.Negation(nested(this::term), start);
        }
        List<Expr> factors = new ArrayList<>(List.of(power()));
        List<Boolean> inverted = new ArrayList<>(List.of(false));
        while (sees('*') || sees('/')) {
            inverted.add(text.charAt(at++) == '/');
            factors.add(signed());
        }
        return factors.size() == 1 ? factors.get(0) : new Expr.Product(factors, inverted, start);
    }

    private Expr signed() {
        int start = next();
        return takes('-') ? new Expr.Negation(nested(this::signed), start) : power();
    }

    private Expr power() {
        int start = next();
        Expr base = atom();
        return takes('^') ? new Expr.Power(base, nested(this::signed), start) : base;
    }

    private Expr atom() {
        int start = next();
        if (takes('(')) {
            Expr inner = nested(this::sum);
            if (!takes(')')) {
                throw expected("')'");
            }
            return inner;
        }
        if (takes('[')) {
            return new Expr.Items(nested(() -> listUntil(']', this::sum)), start);
        }
        if (sees('"') || sees('\'')) {
            return quoted();
        }
        String number = match(NUMBER);
        if (!number.isEmpty()) {
            double value = Double.parseDouble(number);
            if (Double.isInfinite(value)) {
                throw new ExpressionException("This number is too large for a double.", text, start);
            }
            return new Expr.Literal(value, start);
        }
        String name = match(NAME);
        if (name.isEmpty()) {
            throw expected("a name, a number or '('");
        }
        return new Expr.Call(name, takes('(') ? nested(() -> listUntil(')', this::argument)) : List.of(), start);
    }

    private Expr.Argument argument() {
        int start = next();
        String name = match(NAME);
        if (!name.isEmpty() && takes('=')) {
            return new Expr.Argument(name, sum(), start);
        }
        at = start;
        return new Expr.Argument("", sum(), start);
    }

    private Expr quoted() {
        int start = at;
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (at < text.length() && text.charAt(at) != quote) {
            if (text.charAt(at) == '\\' && at + 1 < text.length()) {
                at++;
            }
            value.append(text.charAt(at++));
        }
        if (at++ == text.length()) {
            throw new ExpressionException("This quote is never closed.", text, start);
        }
        return new Expr.Quoted(value.toString(), start);
    }

    private <E> List<E> listUntil(char close, Supplier<E> element) {
        List<E> elements = new ArrayList<>();
        while (!takes(close)) {
            if (!elements.isEmpty() && !takes(',')) {
                throw expected("',' or '" + close + "'");
            }
            elements.add(element.get());
        }
        return elements;
    }

    private <E> E nested(Supplier<E> part) {
        if (++levels > MOST_LEVELS) {
            throw new ExpressionException("The expression nests more than " + MOST_LEVELS + " levels deep.", text, at);
        }
        E result = part.get();
        levels--;
        return result;
    }

    private String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return "";
        }
        at = matcher.end();
        return matcher.group();
    }

    /** Skips white space, and returns the position reached. */
    private int next() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private boolean sees(char symbol) {
        return next() < text.length() && text.charAt(at) == symbol;
    }

    private boolean takes(char symbol) {
        boolean seen = sees(symbol);
        at += seen ? 1 : 0;
        return seen;
    }

    private ExpressionException expected(String what) {
        String found =
                at < text.length() ? "found '" + Character.toString(text.codePointAt(at)) + "'" : "the text ends";
        return new ExpressionException("Expected " + what + " but " + found + ".", text, at);
    }
}
