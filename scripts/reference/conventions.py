"""The signs and the orders in scikit-learn's fitted SVC, which the guide to migrating describes."""

from collections.abc import Iterator

from expected import Expected, after, reference
from sklearn.svm import SVC

ROWS = [[x] for x in [4.0, 0.0, 2.0, 0.7, 5.5, 2.9, 1.1, 3.6, -1.3]]
QUERY = [1.5]
TWO_CLASSES = list("baaababba")
THREE_CLASSES = list("cabacbbca")


def fit(labels: list[str]) -> SVC:
    return SVC(C=10, gamma=0.5, tol=1e-9, decision_function_shape="ovo").fit(ROWS, labels)


def signs(labels: list[str]) -> Iterator[Expected]:
    model = fit(labels)
    yield after("intercepts()", *model.intercept_)
    yield after("decisionValues(QUERY)", *model.decision_function([QUERY]).ravel())


@reference("ScikitLearnConventionsTest.withTwoClassesTheSignsAreScikitLearns")
def signs_with_two_classes() -> Iterator[Expected]:
    return signs(TWO_CLASSES)


@reference("ScikitLearnConventionsTest.withThreeClassesTheSignsAreTheOppositeOfScikitLearns")
def signs_with_three_classes() -> Iterator[Expected]:
    return signs(THREE_CLASSES)


@reference("ScikitLearnConventionsTest.supportRowsAreInRowOrderWhereScikitLearnGroupsThemByClass")
def support_order() -> Iterator[Expected]:
    yield after("TWO_CLASSES,", *fit(TWO_CLASSES).support_)
    yield after("THREE_CLASSES,", *fit(THREE_CLASSES).support_)
