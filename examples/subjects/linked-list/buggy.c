/* Build a linked list from commands: "push N", "pop", "reverse", "print". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    int value;
    struct node *next;
};

static struct node *head;

static void push(int value)
{
    struct node *node = malloc(sizeof *node);

    if (node == NULL)
        exit(1);
    node->value = value;
    node->next = head;
    head = node;
}

static void pop(void)
{
    struct node *node = head;

    if (node == NULL) {
        puts("empty");
    }
    printf("popped %d\n", node->value);
    head = node->next;
    free(node);
}

static void reverse(void)
{
    struct node *done = NULL;

    while (head != NULL) {
        struct node *rest = head->next;

        head->next = done;
        done = head;
        head = rest;
    }
    head = done;
}

static void print(void)
{
    if (head == NULL) {
        puts("[]");
        return;
    }
    printf("[%d", head->value);
    for (const struct node *node = head->next; node != NULL; node = node->next)
        printf(", %d", node->value);
    puts("]");
}

int main(void)
{
    char command[16];
    int value;

    while (scanf("%15s", command) == 1) {
        if (strcmp(command, "push") == 0 && scanf("%d", &value) == 1)
            push(value);
        else if (strcmp(command, "pop") == 0)
            pop();
        else if (strcmp(command, "reverse") == 0)
            reverse();
        else if (strcmp(command, "print") == 0)
            print();
        else
            printf("bad command: %s\n", command);
    }
    return 0;
}
