/* One of a class of Not My Number players. It picks its argument's share of the way up, in 200ths. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    int low, high;
    if (count != 2 || scanf("%d %d", &low, &high) != 2)
        return 1;
    printf("%d\n", low + (high - low + 1) * atoi(arguments[1]) / 200);
    return 0;
}
